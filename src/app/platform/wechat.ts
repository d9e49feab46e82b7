// WeChat opens every link in a browser of its own, which blocks downloads without an error and can't install a page.

export function inWeChat(): boolean {
  return navigator.userAgent.includes("MicroMessenger");
}
