live.notASocket: {en: "This address takes only WebSocket connections.", zh: "此地址仅接受 WebSocket 连接。"}
live.otherOrigin: {en: "Live updates are open only to pages of this site.", zh: "只有本站页面才能接收实时更新。"}
