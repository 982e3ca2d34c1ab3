import { type JSX, useState } from 'react';
import { describePrice, type Price } from '../../shared/models';
import { MOST_PRICE } from '../../shared/settings';
import { ASSUMED_PRICE, withPrice } from '../../shared/spend';
import { updateSettings, useSettings } from '../settings/settings-store';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field } from '../ui/field';
import { NumberInput } from '../ui/number-input';
import { loadCatalogue } from './catalogue-store';
import { partsOf } from './entries';

interface PriceDialogProps {
  /** As `priceKey` writes it. */
  model: string;
  listed?: Price | null;
  onClose(): void;
}

export function PriceDialog({ model, listed, onClose }: PriceDialogProps): JSX.Element {
  const prices = useSettings((settings) => settings.prices);
  const known = prices[model] ?? listed;
  const [input, setInput] = useState(known?.input ?? null);
  const [output, setOutput] = useState(known?.output ?? null);
  const typed = input === null || output === null ? null : { input, output };
  const save = async (price: Price | null): Promise<void> => {
    await updateSettings({ prices: withPrice(prices, model, price) });
    onClose();
    // The lists that the page holds carry the old price.
    await loadCatalogue();
  };
  const actions = (
    <>
      {prices[model] && <Button onClick={() => save(null)}>Forget my price</Button>}
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" disabled={!typed} onClick={() => save(typed)}>
        Save price
      </Button>
    </>
  );
  return (
    <Dialog title={`Price of ${partsOf(model).title}`} onClose={onClose} actions={actions}>
      <p className="dim">
        In dollars for a million tokens. Budgets and costs use it from now on. A hosted model with no price counts as{' '}
        {describePrice(ASSUMED_PRICE)}.
      </p>
      <div className="row">
        <Field label="Input" className="grow">
          <NumberInput min={0} max={MOST_PRICE} step={0.01} value={input} onChange={setInput} />
        </Field>
        <Field label="Output" className="grow">
          <NumberInput min={0} max={MOST_PRICE} step={0.01} value={output} onChange={setOutput} />
        </Field>
      </div>
    </Dialog>
  );
}
