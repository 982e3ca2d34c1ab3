import { Eye, FlaskConical, Pencil } from 'lucide-react';
import { type JSX, useState } from 'react';
import { formatCount, formatMs, plural } from '../../shared/format';
import { describePrice, type OfferedModel, searchFor } from '../../shared/models';
import { useSettings } from '../settings/settings-store';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Panel } from '../ui/panel';
import { Select } from '../ui/select';
import { TextInput } from '../ui/text-input';
import { partsOf } from './entries';
import { PriceDialog } from './price-dialog';
import { RosterDialog } from './roster-dialog';

const PAGE = 50;

/** What is unknown sorts last. */
const ORDERS = {
  name: () => 0,
  price: ({ price }) => (price ? price.input + price.output : Number.MAX_VALUE),
  reaction: ({ reactionMs }) => reactionMs ?? Number.MAX_VALUE,
} satisfies Record<string, (model: OfferedModel) => number>;

const ORDER_CHOICES = [
  { value: 'name', label: 'By name' },
  { value: 'price', label: 'Cheapest first' },
  { value: 'reaction', label: 'Fastest first' },
] as const;

export function ModelTable({ models }: { models: readonly OfferedModel[] }): JSX.Element {
  const [query, setQuery] = useState('');
  const [order, setOrder] = useState<keyof typeof ORDERS>('name');
  const [shown, setShown] = useState(PAGE);
  const [trying, setTrying] = useState<string | null>(null);
  const [pricing, setPricing] = useState<string | null>(null);
  const prices = useSettings((settings) => settings.prices);
  const wanted = searchFor(query);
  const rank: (model: OfferedModel) => number = ORDERS[order];
  const found = models
    .filter(({ id, vision }) => wanted(vision ? `${id} vision` : id))
    .map((model) => ({ ...model, price: prices[model.spec] ?? model.price }))
    .sort((a, b) => rank(a) - rank(b));

  return (
    <Panel>
      <div className="row">
        <TextInput
          className="grow"
          type="search"
          aria-label="Search models"
          placeholder={`Search ${plural(models.length, 'model')}`}
          value={query}
          onChange={(text) => {
            setQuery(text);
            setShown(PAGE);
          }}
        />
        <Select<keyof typeof ORDERS> aria-label="Order" value={order} options={ORDER_CHOICES} onChange={setOrder} />
      </div>
      <table className="table models-table" aria-label="Models">
        <thead>
          <tr>
            <th>Model</th>
            <th className="numeric" title="Dollars for a million tokens">
              In / out, per million
            </th>
            <th className="numeric" title="The median in your own matches">
              Reaction
            </th>
            <th>
              <span className="visually-hidden">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {found.slice(0, shown).map(({ spec, vision, legacy, price, reactionMs }) => (
            <tr key={spec}>
              <th scope="row" className="models-wide">
                <div className="row">
                  <span className="truncate" title={spec}>
                    {partsOf(spec).title}
                  </span>
                  {vision && <Eye size={14} className="dim" aria-label="Has vision" />}
                  {legacy && <Badge tone="warning">legacy</Badge>}
                </div>
              </th>
              <td className={price ? 'numeric' : 'numeric dim'}>{describePrice(price)}</td>
              <td className="numeric">{formatMs(reactionMs)}</td>
              <td className="models-actions">
                <Button
                  variant="quiet"
                  size="small"
                  icon={Pencil}
                  aria-label={`Price of ${partsOf(spec).title}`}
                  title="Enter what you pay for it"
                  onClick={() => setPricing(spec)}
                >
                  Price
                </Button>
                <Button
                  variant="quiet"
                  size="small"
                  icon={FlaskConical}
                  aria-label={`Try ${partsOf(spec).title}`}
                  title="Test it, or add it to the roster"
                  onClick={() => setTrying(spec)}
                >
                  Try
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {found.length === 0 && <p className="dim">No model has those words in its name.</p>}
      {found.length > shown && (
        <Button variant="quiet" onClick={() => setShown(shown + PAGE * 4)}>
          {formatCount(found.length - shown)} more…
        </Button>
      )}
      {pricing && (
        <PriceDialog
          model={pricing}
          listed={models.find(({ spec }) => spec === pricing)?.price}
          onClose={() => setPricing(null)}
        />
      )}
      {trying && <RosterDialog entry={{ spec: trying }} onClose={() => setTrying(null)} />}
    </Panel>
  );
}
