import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Volume2, VolumeX } from 'lucide';
import { button } from '../components/buttons';
import { LightElement } from '../components/light-element';
import { changeSettings } from '../platform/change-settings';
import { settings } from '../platform/settings';
import { playSound } from '../platform/sound';

export const isSoundOfferDue = (): boolean => !settings().sound && !settings().soundOffered;

/** Showing it spends it: whoever ignores it is not asked again. */
@customElement('sound-offer')
export class SoundOffer extends LightElement {
  protected override firstUpdated(): void {
    changeSettings({ soundOffered: true });
  }

  override render() {
    const { sound } = settings();
    return html`<span>${sound ? 'Así suena ganar.' : '¿Lo celebramos?'}</span> ${button(
        sound ? 'Quitar los sonidos' : 'Activar los sonidos',
        () => this.turn(!sound),
        {
          look: 'link',
          shape: sound ? VolumeX : Volume2,
        },
      )}`;
  }

  private turn(sound: boolean): void {
    changeSettings({ sound });
    playSound('won');
    this.requestUpdate();
  }
}
