import { customElement } from 'lit/decorators.js';
import { isRight } from '../../../core/games/rueda/ring';
import { resultsTable } from '../../components/list-results';
import { turnEnding } from '../../play/turn-ending';
import { RingScreen } from './ring-screen';
import { resultText } from './text';

/** A ring of a list's entries, in the app or on a shared page. */
@customElement('rueda-list-screen')
export class RuedaListScreen extends RingScreen {
  protected ending() {
    const { list, sides, winner } = this.view;
    const results = (sides[0]?.letters ?? []).flatMap(({ listed, word, answer }) => {
      const result = isRight(answer) ? ('found' as const) : ('missed' as const);
      return listed && word ? [{ ...listed, word, result, isRecovered: false }] : [];
    });
    return (
      list && {
        ...turnEnding(list),
        title: 'Rueda terminada',
        summary: resultText(this.view),
        won: winner !== null,
        body: resultsTable(results),
      }
    );
  }
}
