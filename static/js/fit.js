// Zooms an element to the largest size at which it is no taller than its parent.

export function fit(content, { from, downTo }) {
  // Browsers disagree on whether `getBoundingClientRect` counts the zoom. In none does `offsetHeight`.
  const overflows = () => content.offsetHeight * content.style.zoom > content.parentElement.offsetHeight + 1;
  content.style.zoom = from;
  for (let zoom = from - 0.03; overflows() && zoom > downTo; zoom -= 0.03) content.style.zoom = zoom;
}
