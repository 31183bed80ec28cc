// Zooms an element to the largest size at which it is no taller than `height`, or else than its parent.

export function fit(content, { from, downTo, height }) {
  // Browsers disagree on whether `getBoundingClientRect` counts the zoom. In none does `offsetHeight`.
  const overflows = () => content.offsetHeight * content.style.zoom > (height ?? content.parentElement.offsetHeight) + 1;
  content.style.zoom = from;
  for (let zoom = from - 0.03; overflows() && zoom > downTo; zoom -= 0.03) content.style.zoom = zoom;
}
