// Sets the card that WeChat's own menu shares. Without it the page works, and WeChat shares a bare link.
import { base } from "./around.js";
import { card } from "./card.js";

async function setUp() {
  const url = location.href.split("#")[0];
  const response = await fetch(`${base}/wechat?${new URLSearchParams({ url })}`);
  if (!response.ok) return;
  const { sdk, config } = await response.json();
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement("script"), { src: sdk, onload, onerror }));
  });
  const { wx } = /** @type {any} */ (window);
  const update = () => {
    const { title, text: desc, url: link, image: imgUrl } = card();
    wx.updateAppMessageShareData({ title, desc, link, imgUrl });
    wx.updateTimelineShareData({ title, link, imgUrl });
  };
  wx.config({ ...config, jsApiList: ["updateAppMessageShareData", "updateTimelineShareData"] });
  wx.ready(() => {
    update();
    document.addEventListener("refreshed", update); // the friend code arrives with a live part
  });
}

setUp().catch(() => {});
