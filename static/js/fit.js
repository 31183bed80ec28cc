// Zooms an element to the largest size at which it is no taller than its parent.

export function fit(content, { from, downTo }) {
  const overflows = () => content.getBoundingClientRect().height > content.parentElement.getBoundingClientRect().height;
  content.style.zoom = from;
  for (let zoom = from - 0.03; overflows() && zoom > downTo; zoom -= 0.03) content.style.zoom = zoom;
}
