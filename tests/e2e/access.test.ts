import { expect, test } from 'vitest';
import { launch } from './launch';

/** Tabs to the control with that name, checking that every stop shows its focus, and presses it. */
async function tabTo({ page }, name, key = 'Enter') {
  await page
    .locator('main')
    .getByText(name)
    .or(page.getByRole('button', { name }))
    .or(page.getByLabel(name))
    .first()
    .waitFor();
  for (let stops = 0; stops < 60; stops++) {
    await page.keyboard.press('Tab');
    const focused = await page.evaluate(() => {
      const element = document.activeElement;
      const label = element.ariaLabel ?? element.labels?.[0]?.innerText ?? element.innerText;
      return element === document.body
        ? null
        : {
            label: label.replace(/\s+/g, ' ').trim(),
            outline: getComputedStyle(element).outlineStyle,
          };
    });
    if (!focused) continue;
    expect(focused.outline).toBe('solid');
    if (focused.label.startsWith(name)) return page.keyboard.press(key);
  }
  throw new Error(`«${name}» is not in the tab order`);
}

test('the keyboard alone plays, looks up, analyses, and reaches the other screens', async () => {
  const player = await launch();
  const { keyboard } = player.page;
  const press = async (...names) => {
    for (const name of names) await tabTo(player, name);
  };
  await press('5 letras', 'Modo libre');
  await player.ready();
  await press('Pista', 'Ver la pista');
  await player.sees('palabras posibles');
  await player.guess('gatos', player.secret());
  await press('Buscar GATOS');
  await player.sees('gatos es una forma de');
  await press('Ver definición completa');
  await player.sees('Primera acepción');
  await keyboard.press('Escape');
  await press('Analizar partida');
  await player.heading('Frente al entrenador');
  await keyboard.press('Escape');
  await press('Menú', 'Ajustes');
  await tabTo(player, 'Modo difícil', 'Space');
  expect(await player.page.getByLabel('Modo difícil').isChecked()).toBe(true);
  await press('Volver', 'Estadísticas', 'Historial', 'Ver el tablero', 'Menú');
  await press('Ahorcado', 'Un jugador', 'Empezar', 'Rendirse', 'Sí, me rindo', 'Menú');
  await press('Cazaletras', 'Empezar', 'Paso');
  await player.sees('Cuadro 2 de 4');
});

test('a screen reader hears each row once, and what is known when it asks', async () => {
  const player = await launch();
  const heard = () => player.page.locator('body > [aria-live] p').allTextContents();
  await player.challenge('torre');
  await player.guess('carro');
  await player.page.keyboard.type('ab');
  await player.click('Pausa', 'Continuar');
  await player.ready();
  expect(await heard()).toEqual([
    'CARRO: C, no está; A, no está; R, correcta; R, correcta; O, en otra posición.',
  ]);
  await player.page.keyboard.type('?');
  await expect
    .poll(async () => (await heard())[1])
    .toContain('Lleva la O, pero no en la quinta posición.');
});

test('a question mark reads out how Ahorcado and Cazaletras stand, and plays nothing', async () => {
  const player = await launch();
  const heard = () => player.page.locator('body > [aria-live] p').allTextContents();
  await player.click('Ahorcado', 'Dos jugadores');
  await player.page.getByLabel('Palabra secreta').fill('oso');
  await player.click('Empezar');
  await player.ready();
  await player.page.keyboard.insertText('¿');
  await expect.poll(heard).toEqual(['hueco, hueco, hueco. Te quedan 8 intentos.']);
  expect(await player.page.getByRole('alert').locator('p').count()).toBe(0);

  await player.toMenu();
  await player.click('Cazaletras', 'Empezar');
  await player.ready();
  await player.page.keyboard.type('?');
  await expect.poll(heard).toEqual([expect.stringMatching(/^Letras: (., ){24}.\.$/)]);
});

test('with reduced motion nothing moves; without it, tiles flip', async () => {
  const player = await launch();
  const animations = () => player.page.evaluate(() => document.getAnimations().length);
  await player.page.emulateMedia({ reducedMotion: 'reduce' });
  await player.challenge('torre');
  await player.guess('carro');
  await player.enter('gat');
  await player.alerts('5 letras');
  expect(await animations()).toBe(0);
  await player.page.emulateMedia({ reducedMotion: 'no-preference' });
  await player.guess('os');
  expect(
    await player.page
      .locator('.row.fresh .tile')
      .last()
      .evaluate((tile) => getComputedStyle(tile).animationName),
  ).toContain('flip');
});
