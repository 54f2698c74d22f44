import { html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { CreatedChallenge } from '../../../../core/games/adivina/challenges/challenge';
import {
  findChallenges,
  MAX_MESSAGE_LENGTH,
} from '../../../../core/games/adivina/challenges/challenge-code';
import { TIME_LIMITS, type TimeLimit } from '../../../../core/games/adivina/limits';
import { announce } from '../../../platform/announce';
import '../../../components/copy-button';
import {
  alertLine,
  dropdown,
  form,
  submitButton,
  textField,
  valueOf,
  type Message,
} from '../../../components/forms/fields';
import { Screen, topBar } from '../../../components/screen';
import { goTo } from '../../../platform/navigation';
import { writeSpanish } from '../../../components/forms/spanish-field';
import { formatNumber } from '../../../text/format';
import { playChallenge } from './challenge-list';
import { limitName } from '../text';
import { refusalText } from '../refusals';
import { challengeText } from '../share';
import { askGame } from '../../../play/ask-game';

function createdText({ word, isInflected }: CreatedChallenge): string {
  const warning = isInflected ? ' Quien juegue sabrá que es una forma de otra palabra.' : '';
  return `La palabra del reto es «${word}».${warning}`;
}

@customElement('challenges-screen')
export class ChallengesScreen extends Screen {
  @state() private pasted = '';
  @state() private playMessage: Message | null = null;
  @state() private word = '';
  @state() private limit: TimeLimit = null;
  @state() private created: CreatedChallenge | null = null;
  @state() private createMessage: Message | null = null;

  override render() {
    return html`${topBar('Retos')}
      <div class="columns">
        <section class="panel">${form(() => this.play(), this.playFields())}</section>
        <section class="panel">${form(() => this.create(), this.createFields())}</section>
      </div>`;
  }

  private playFields() {
    return html`<h2>¿Te han retado?</h2>
      <label class="field">
        <span>Pega el código o el mensaje entero</span>
        <textarea
          rows="2"
          placeholder="RETO-…"
          @beforeinput=${this.refuseHugeText}
          @input=${this.onPasted}
          @keydown=${this.submitOnEnter}
        ></textarea>
      </label>
      ${alertLine(this.playMessage)} ${submitButton('Jugar el reto')}`;
  }

  private createFields() {
    const { created, limit } = this;
    return html`<h2>Reta a alguien</h2>
      <div class="pair" @beforeinput=${writeSpanish}>
        ${textField('Palabra (5 a 7 letras)', this.word, 40, (word) => this.edit(word, limit))}
        ${dropdown({
          label: 'Tiempo',
          options: TIME_LIMITS.map((each) => [each, limitName(each)] as const),
          value: limit,
          onChange: (chosen) => this.edit(this.word, chosen),
        })}
      </div>
      ${alertLine(this.createMessage)}
      <button type="submit" class="button plain">Crear el código</button>
      ${
        created
          ? html`<div class="code">
                <code>${created.code}</code>
                <copy-button
                  label="Copiar el reto"
                  .text=${challengeText(created.code, created.word.length, limit)}
                ></copy-button>
              </div>
              <p class="muted">${createdText(created)}</p>`
          : nothing
      }`;
  }

  private refuseHugeText(event: InputEvent): void {
    const { value, selectionStart, selectionEnd } = event.target as HTMLTextAreaElement;
    const kept = value.length - (selectionEnd - selectionStart);
    if (kept + (event.data?.length ?? 0) <= MAX_MESSAGE_LENGTH) return;
    event.preventDefault();
    this.playMessage = {
      text: `El texto tiene más de ${formatNumber(MAX_MESSAGE_LENGTH)} caracteres. Pega solo la parte del código.`,
    };
  }

  private onPasted(event: Event): void {
    this.pasted = valueOf(event);
    this.playMessage = null;
  }

  private submitOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey) return;
    event.preventDefault();
    void this.play();
  }

  private edit(word: string, limit: TimeLimit): void {
    this.word = word;
    this.limit = limit;
    this.created = null;
    this.createMessage = null;
  }

  private async play(): Promise<void> {
    const found = findChallenges(this.pasted);
    if (found.challenges.length > 0 && found.challenges.length + found.mistyped > 1) {
      const content = html`<challenge-list .found=${found}></challenge-list>`;
      goTo({ load: () => Promise.resolve(), content, listsGames: true });
    } else this.playMessage = await playChallenge(this.pasted);
  }

  private async create(): Promise<void> {
    const decision = await askGame('adivina', 'createChallenge', {
      word: this.word,
      limit: this.limit,
    });
    if ('refusal' in decision) {
      this.createMessage = { text: refusalText(decision.refusal) };
    } else {
      this.created = decision.accepted;
      announce(`Código creado: ${decision.accepted.code}`);
    }
  }
}
