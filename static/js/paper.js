// A sheet with more on it than usual is scaled down until it fits its one page.

const content = document.getElementById("content");
const overflows = () => content.getBoundingClientRect().height > content.parentElement.getBoundingClientRect().height;

await document.fonts.ready;
for (let zoom = 0.97; overflows() && zoom > 0.55; zoom -= 0.03) content.style.zoom = zoom;
// Past that it would be too small to read, and runs on to a second page instead.
content.parentElement.classList.add("fitted");
document.getElementById("print").addEventListener("click", () => print());
