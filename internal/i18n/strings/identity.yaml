role.admin: {en: "Admin", zh: "管理员"}
role.operator: {en: "Operator", zh: "运营"}
role.viewer: {en: "Viewer", zh: "只读成员"}
participant.badId: {en: "A participant's id is UTF-8 text of 1 to {{.limit}} characters.", zh: "参与者 ID 须为 1 至 {{.limit}} 个字符的 UTF-8 文本。"}
