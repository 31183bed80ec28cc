// Tablée may be served under a path, which is the one above its static files.
const path = new URL("../..", import.meta.url).pathname;

export function setCookie(name, value) {
  document.cookie = `${name}=${value}; path=${path}; max-age=31536000; samesite=lax`;
}
