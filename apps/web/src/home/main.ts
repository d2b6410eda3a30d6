import { html, render } from 'lit';
import { main } from '../shell';

render(html`<roadbook-game rules="auf-achse" seats="human, greedy"></roadbook-game>`, main);
