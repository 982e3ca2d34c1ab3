import './orders.css';
import type { JSX } from 'react';
import type { CountedOrder } from '../../shared/order-log';
import { classes } from '../ui/classes';

/** The standing orders in force, with how each is doing. */
export function OrdersPanel({ orders }: { orders: readonly CountedOrder[] }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className="orders" aria-label="Standing orders" tabIndex={0}>
      <h3 className="orders-head">
        <span>Standing orders</span>
        {orders.length > 0 && <span>Hit / used</span>}
      </h3>
      {orders.length === 0 && <p className="feed-note">None yet.</p>}
      <ol>
        {orders.map((order) => (
          <OrderRow key={order.when} order={order} />
        ))}
      </ol>
    </section>
  );
}

function OrderRow({ order: { when, moves, used, hits, latest, replaced } }: { order: CountedOrder }): JSX.Element {
  return (
    <li className={classes('order', latest && 'order-latest', replaced !== null && 'order-changed')}>
      {/* A new key starts the flash again. */}
      {latest && <span key={used} className="order-flash" />}
      <span className="order-when">When {when}</span>
      {replaced !== null && (
        <span className="order-mark" title={replaced ? `Was: ${replaced}` : undefined}>
          {replaced ? 'Changed' : 'New'}
        </span>
      )}
      <span className="order-moves">{moves}</span>
      {used > 0 && (
        <span className="order-count" title={`Used ${used}, hit ${hits}`}>
          <b className={classes(hits > 0 && 'order-hits')}>{hits}</b>/{used}
        </span>
      )}
    </li>
  );
}
