import type { ReactiveControllerHost } from 'lit';
import { keepAsking } from '../../platform/query';
import { allScreens } from '../../play/games';

/** Every game's variants, with their parts loaded. */
export const offeredVariants = (host: ReactiveControllerHost) =>
  keepAsking(
    host,
    () => null,
    () =>
      Promise.all(
        allScreens()
          .flatMap(({ variants = [] }) => variants)
          .map(async (variant) => ({ ...variant, ...(await variant.load()) })),
      ),
  );
