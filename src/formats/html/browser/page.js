/* global document, window */
const TABLE_ROWS_IN_PRINT = 200;

// Without this script every row shows, and the controls that need it stay hidden.
document.documentElement.classList.add('scripted');

document.addEventListener('click', ({ target }) => {
  const table = target.closest('[data-unfold]')?.closest('.table');
  if (!table) return;
  const unfolded = table.classList.toggle('unfolded');
  target.textContent = unfolded ? 'Show fewer' : 'Show all';
  target.scrollIntoView({ block: 'nearest' });
  if (unfolded) table.querySelector('.extra').scrollIntoView({ block: 'center' });
});

window.addEventListener('beforeprint', () => {
  const closed = [...document.querySelectorAll('details:not([open], [data-screen-only])')];
  for (const details of closed) details.open = true;
  const folded = [...document.querySelectorAll('.table:not(.unfolded)')].filter(
    (table) => table.querySelectorAll('tbody tr').length <= TABLE_ROWS_IN_PRINT,
  );
  for (const table of folded) table.classList.add('unfolded');
  const restore = () => {
    for (const details of closed) details.open = false;
    for (const table of folded) table.classList.remove('unfolded');
  };
  window.addEventListener('afterprint', restore, { once: true });
});
