package askfirst

import "daehwa/chat/askfirst/internal/detect"

func chinese() phrases {
	return phrases{
		goal: "目标", target: "对象", direction: "方向", acceptance: "验收标准", nonGoal: "不做的事", firstSlice: "第一步",
		briefTitle:       "需求决定（各项附来源）：",
		assumptionsTitle: "所做的假设：",
		noAssumptions:    "所做的假设：无",

		askGoal:       "我理解的目标是：%s。对吗？",
		askTarget:     "我理解的对象是：%s。对吗？",
		askDirection:  "我打算按这个方向做：%s。可以吗？",
		askAcceptance: "我打算以此作为完成标准：%s。可以吗？",
		allDefaults:   "全部采用默认值",
		asTyped:       "按原样发送",

		evidence:        "依据",
		usualAim:        "请求没有说明目标，这是此类工作最常见的目标。",
		earlierDecision: "这是之前的请求“%s”的目标。",
		recentCommit:    "最近的提交：“%s”。",
		readme:          "README：“%s”。",
		severalPaths:    "有 %d 个路径匹配，这个名称最贴切。",
		uncommitted:     "git 显示有未提交的修改：%s。",
		partial:         "目录很大，只搜索了上层的一部分。",
		noDirection:     "请求没有说明风格，保持现有风格风险最小。",
		testsFound:      "请求没有衡量标准。%s 中的 `%s` 也必须通过。",
		noTests:         "请求没有衡量标准，也没有找到测试命令。",

		aims: map[detect.Aim]aimPhrases{
			conversion: {
				"提高转化率",
				[2]string{"在手机上也无需滚动就能看到核心卖点和一个行动按钮", "完成核心操作的步骤更少"},
				"页面顶部区域及其行动按钮",
			},
			detect.Look: {
				"更整洁、更统一的外观",
				[2]string{"间距、字体和颜色统一，手机上没有溢出", "前后截图对比获得认可"},
				"先做最显眼的一个界面",
			},
			detect.Usability: {
				"更易懂、更好用",
				[2]string{"主要任务的步骤更少，每个错误都说明该怎么办", "新用户无需帮助即可完成主要任务"},
				"主要任务中最大的一个障碍",
			},
			detect.Speed: {
				"提高速度",
				[2]string{"前后测量，最慢路径的耗时至少减少 20%", "前后测量，耗时至少减半"},
				"先测量，再解决最大的瓶颈",
			},
			detect.Structure: {
				"更易读、更易改的结构",
				[2]string{"行为和公开接口不变，重复更少", "行为不变，接口可以调整"},
				"用一次小改动整理最复杂的文件",
			},
			detect.Reliability: {
				"减少故障",
				[2]string{"每个修复的故障都有测试", "错误的输入得到明确的报错，不会崩溃"},
				"最可能出现的一个故障，先写测试",
			},
			"": {
				"",
				[2]string{"通过前后对比确认目标达成", "通过新的测试确认目标达成"},
				"朝目标迈进的最小改动",
			},
		},
		areas: map[detect.Area]string{
			detect.Landing: "首页", detect.UI: "用户界面", detect.Backend: "后端",
			detect.Docs: "文档", detect.Code: "项目代码", detect.Whole: "整个项目",
		},
		directions:   [2]string{"保持现有风格，调整间距和层次", "改用留白更多、只有一种强调色的极简布局"},
		sameAs:       "“%s”所涉及的部分",
		changedFiles: "正在修改的文件（%s）",
		testsPass:    "`%s` 通过",
		nothingElse:  "新功能、新依赖，以及对象之外的改动",

		recorded:    "决定已记录：%s",
		reused:      "沿用 %s 的决定（%s）。如需更改，请输入“重新澄清”。",
		unsaved:     "仅在本次运行中有效",
		timedOut:    "%v 内没有回答，采用默认值。",
		notAnAnswer: "还没有确定。请选择编号，或写下你想要的内容。",
		yes:         "是, 是的, 对, 对的, 好, 好的, 可以, 行, 嗯, 没错",
		no:          "不, 不是, 不对, 不行, 都不是",
		whatever:    "随便, 都行, 都可以, 不知道, 不清楚, 无所谓, 你决定, 你看着办, 看着办",
	}
}
