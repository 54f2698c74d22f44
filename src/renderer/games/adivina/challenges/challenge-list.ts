import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Swords } from 'lucide';
import {
  encodeChallenge,
  type Challenge,
  type FoundCodes,
} from '../../../../core/games/adivina/challenges/challenge-code';
import { card } from '../../../components/buttons';
import type { Message } from '../../../components/forms/fields';
import { Screen, topBar } from '../../../components/screen';
import { startGame } from '../../../play/start-game';
import { counted } from '../../../text/format';
import { limitName } from '../text';

/** More are no message from a person, and would be slow to show. */
const MOST_SHOWN = 200;

export const playChallenge = (message: string): Promise<Message | null> =>
  startGame({ game: 'adivina', mode: 'challenge', message });

function challengeCard(challenge: Challenge, index: number) {
  const code = encodeChallenge(challenge);
  return card({
    name: `Reto ${index + 1}`,
    detail: `${challenge.word.length} letras · ${limitName(challenge.limit)} · ${code}`,
    shape: Swords,
    onClick: () => playChallenge(code),
  });
}

/** The challenges of a message that has several. */
@customElement('challenge-list')
export class ChallengeList extends Screen {
  @property({ attribute: false }) found!: FoundCodes;

  override render() {
    const { challenges, mistyped } = this.found;
    const notes = [
      `El mensaje trae ${counted(challenges.length, 'reto')}.`,
      mistyped > 0
        ? `Además, hay ${counted(mistyped, 'código mal copiado', 'códigos mal copiados')}.`
        : '',
      challenges.length > MOST_SHOWN ? `Estos son los ${MOST_SHOWN} primeros.` : '',
    ];
    return html`${topBar('Elige un reto')}
      <p>${notes.join(' ')}</p>
      <div class="stack">${challenges.slice(0, MOST_SHOWN).map(challengeCard)}</div>`;
  }
}
