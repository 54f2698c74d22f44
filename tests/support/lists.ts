/** Pastes a new list from the menu, and stops at its preview. */
export async function pasteList({ page, click }, name, text) {
  await click('Mis listas', 'Nueva lista');
  await page.getByLabel('Nombre de la lista').fill(name);
  await page.getByLabel('Palabras').fill(text);
  await page.getByRole('table', { name: 'Vista previa' }).waitFor();
}

export const previewOf = ({ page }) =>
  page
    .getByRole('table', { name: 'Vista previa' })
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll('[role=textbox]')].map((cell) => cell.textContent),
      ),
    );

export const resultsOf = ({ page }) =>
  page
    .getByRole('table', { name: 'Resultados' })
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map(
        (row) =>
          `${row.querySelector('strong').textContent}: ${row.lastElementChild.textContent.trim()}`,
      ),
    );
