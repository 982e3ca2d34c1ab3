import '../ui/theme.css';
import { createRoot } from 'react-dom/client';
import { PAGE_DATA_ID, type PageMatch } from '../../shared/match-page';
import { bytesOf, MatchPage } from './match-page';

const packed = new Blob([bytesOf(document.getElementById(PAGE_DATA_ID)?.textContent ?? '')]);
const matches: PageMatch[] = await new Response(packed.stream().pipeThrough(new DecompressionStream('gzip'))).json();
createRoot(document.getElementById('root') as HTMLElement).render(<MatchPage matches={matches} />);
