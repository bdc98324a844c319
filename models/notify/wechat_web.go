package notify

// The JS-SDK, which pages load inside WeChat.
const (
	WeChatSDKPath = "/open/js/jweixin-1.6.0.js"
	WeChatSDK     = "https://res.wx.qq.com" + WeChatSDKPath
)
