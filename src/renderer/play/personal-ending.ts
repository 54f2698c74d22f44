import { html } from 'lit';
import { request } from '../platform/bridge';
import { keepAsking } from '../platform/query';
import { dailyEnding } from './daily-ending';
import type { PlayHost } from './play-host';
import { isSoundOfferDue } from './sound-offer';

const SOUND_OFFER = html`<sound-offer></sound-offer>`;

/** It asks as soon as the game is over, so that the answer is there when the ending is shown. */
export const personalEnding: NonNullable<PlayHost['personalEnding']> = (screen) => {
  const overview = keepAsking(
    screen,
    () => screen.session.over && screen.session.daily !== undefined,
    async (isNeeded) => (isNeeded ? request('play:daily', null) : null),
  );
  let offersSound = false;
  return (usual) => {
    offersSound ||= usual.won && isSoundOfferDue();
    const ending = offersSound ? { ...usual, offer: SOUND_OFFER } : usual;
    const { daily } = screen.session;
    return daily && overview.value ? dailyEnding(ending, overview.value, daily) : ending;
  };
};
