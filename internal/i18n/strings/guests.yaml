guest.error.merged: {en: "This guest has signed in, and all they had now belongs to that participant.", zh: "该游客已登录，其全部记录已归入登录后的账号。"}
guest.error.signInAgain: {en: "You have signed in on this device before. Sign in again to go on.", zh: "你曾在此设备上登录过，请重新登录后继续。"}
revocations.pastLimit: {en: "Earned as a guest, past a limit that the account had already used", zh: "以游客身份获得，但账号已用完相应次数"}
webhook.event.guest.merged: {en: "A guest signed in", zh: "游客登录了账号"}
guest.keep: {en: "Keep what you have won?", zh: "保留你的奖品？"}
guest.keep.text:
  en: "You have played here as a guest. Signing in moves your prizes and points to the account below, for good. Go on only if it is yours."
  zh: "你曾以游客身份参与活动。登录后，奖品和积分将转入下面的账号且无法撤销。请确认这是你本人的账号。"
guest.keep.yes: {en: "This is my account", zh: "是我的账号"}
guest.keep.no: {en: "Stay a guest", zh: "继续以游客身份参与"}
