import { type PlotOptions, plot } from '@observablehq/plot';
import { type JSX, useEffect, useRef, useState } from 'react';
import './plot-view.css';

interface PlotViewProps {
  label: string;
  /** The plot is drawn again whenever this function is a new one. */
  options(width: number): PlotOptions;
}

/** Fills its parent's width. */
export function PlotView({ label, options }: PlotViewProps): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry?.contentRect.width ?? 0)));
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (width === 0) return;
    const drawn = plot({ width, ...options(width) });
    // Plot names each layer with aria-label, which is not allowed on a group with no role.
    for (const layer of drawn.querySelectorAll('[aria-label]')) layer.removeAttribute('aria-label');
    holder.current?.replaceChildren(drawn);
  }, [options, width]);

  return <div ref={holder} className="plot-view" role="img" aria-label={label} />;
}
