import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Decision } from '../../../core/values/decision';
import { MAX_NAME_LENGTH, type PlayerRefusal } from '../../../core/players/names';
import { openDialog } from '../../components/dialog';
import {
  alertLine,
  form,
  submitButton,
  textField,
  type Message,
} from '../../components/forms/fields';
import { LightElement } from '../../components/light-element';
import { nameRefusalText } from '../../text/names';

interface NamePrompt {
  title: string;
  action: string;
  name: string;
  submit(name: string): Promise<Decision<string, PlayerRefusal>>;
}

function refusalText(refusal: PlayerRefusal): string {
  if (refusal.reason === 'name-empty') return 'Escribe un nombre.';
  if (refusal.reason !== 'name-repeated') return nameRefusalText(refusal);
  return `Ya hay un jugador que se llama «${refusal.name}». Elige otro nombre.`;
}

@customElement('name-form')
export class NameForm extends LightElement {
  @property({ attribute: false }) prompt!: NamePrompt;
  @property({ attribute: false }) onAccepted!: (value: string) => void;
  @state() private typed: string | null = null;
  @state() private message: Message | null = null;
  private isSending = false;

  protected override firstUpdated(): void {
    this.focusOn('input');
    this.querySelector('input')?.select();
  }

  override render() {
    const name = this.typed ?? this.prompt.name;
    const edit = (typed: string) => {
      this.typed = typed;
      this.message = null;
    };
    // The field takes more than a name may have, so that a long one is refused and not cut.
    return form(
      () => this.send(name.trim()),
      html`${textField('Nombre', name, 200, edit)}
        <small>Hasta ${MAX_NAME_LENGTH} caracteres.</small>
        ${alertLine(this.message)} ${submitButton(this.prompt.action)}`,
    );
  }

  private async send(name: string): Promise<void> {
    if (this.isSending) return;
    const composed = name.normalize('NFC');
    const shortest = composed.length < name.length ? composed : name;
    if (shortest.length > MAX_NAME_LENGTH) {
      this.message = { text: `El nombre no puede tener más de ${MAX_NAME_LENGTH} caracteres.` };
      return;
    }
    this.isSending = true;
    const decision = await this.prompt.submit(shortest).finally(() => (this.isSending = false));
    if ('refusal' in decision) this.message = { text: refusalText(decision.refusal) };
    else this.onAccepted(decision.accepted);
  }
}

/** Resolves with what `submit` accepted, or with '' when dismissed. */
export const askName = (prompt: NamePrompt): Promise<string> =>
  openDialog(
    prompt.title,
    (close) => html`<name-form .prompt=${prompt} .onAccepted=${close}></name-form>`,
  );
