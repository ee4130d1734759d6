package askfirst

import "daehwa/chat/askfirst/internal/detect"

func english() phrases {
	return phrases{
		goal: "Goal", target: "Target", direction: "Direction", acceptance: "Done when", nonGoal: "Not in scope", firstSlice: "First slice",
		briefTitle:       "Requirements decision (each part with its source):",
		assumptionsTitle: "Assumptions:",
		noAssumptions:    "Assumptions: none.",

		askGoal:       "I take the goal to be: %s. Is that right?",
		askTarget:     "I take the target to be: %s. Is that right?",
		askDirection:  "I would go in this direction: %s. Is that right?",
		askAcceptance: "I would call it done when: %s. Is that right?",
		allDefaults:   "Take all the defaults",
		asTyped:       "Send my request as typed",

		evidence:        "Evidence",
		usualAim:        "The request names no goal, and this is the usual one for such work.",
		earlierDecision: "That was the goal of the earlier request “%s”.",
		recentCommit:    "A recent commit is “%s”.",
		readme:          "The README says “%s”.",
		severalPaths:    "%d paths match, and this one's name fits best.",
		uncommitted:     "git shows uncommitted changes in %s.",
		partial:         "The folder is large, so only its upper part was searched.",
		noDirection:     "The request names no style, and keeping the present one risks least.",
		testsFound:      "The request gives no measure. %s gives `%s`, which must pass as well.",
		noTests:         "The request gives no measure, and no test command was found.",

		aims: map[detect.Aim]aimPhrases{
			conversion: {
				"More visitors take the main action",
				[2]string{"The offer and one call to action show without scrolling, on a phone too", "The main action takes fewer steps"},
				"The top section and its call to action",
			},
			detect.Look: {
				"A cleaner, more consistent look",
				[2]string{"Spacing, type and colour are consistent, and nothing overflows on a phone", "Screenshots from before and after are approved"},
				"The most visible screen, before any other",
			},
			detect.Usability: {
				"Easier to understand and use",
				[2]string{"The main task takes fewer steps, and each error says what to do", "A newcomer can do the main task without help"},
				"The worst obstacle in the main task",
			},
			detect.Speed: {
				"Faster",
				[2]string{"The slowest path takes at least 20% less time, measured before and after", "It takes at most half the time, measured before and after"},
				"Measure, then fix the largest bottleneck",
			},
			detect.Structure: {
				"Easier to read and change",
				[2]string{"Behaviour and public interfaces are unchanged, with less duplication", "Behaviour is unchanged, though interfaces may change"},
				"The most tangled file, as one small change",
			},
			detect.Reliability: {
				"Fewer failures",
				[2]string{"Each failure that is fixed has a test", "Bad input gives a clear error and never a crash"},
				"The likeliest failure, starting with a test",
			},
			"": {
				"",
				[2]string{"A comparison of before and after shows that the goal is met", "A new test shows that the goal is met"},
				"The smallest change that moves toward the goal",
			},
		},
		areas: map[detect.Area]string{
			detect.Landing: "The landing page", detect.UI: "The user interface", detect.Backend: "The back end",
			detect.Docs: "The documentation", detect.Code: "The project's code", detect.Whole: "The whole project",
		},
		directions:   [2]string{"Keep the present style, and refine its spacing and hierarchy", "A new minimal layout, with more white space and one accent colour"},
		sameAs:       "What “%s” is about",
		changedFiles: "The files being changed (%s)",
		testsPass:    "`%s` passes",
		nothingElse:  "New features, new dependencies, and changes outside the target",

		recorded:    "The decision is recorded in %s.",
		reused:      "Reusing the decision of %s (%s). Say “clarify again” to change it.",
		unsaved:     "kept only for this run",
		timedOut:    "No answer within %v, so the defaults apply.",
		notAnAnswer: "That leaves it open. Give an option's number, or say what you want instead.",
		yes:         "y, yes, yep, yeah, ok, okay, sure, right, correct, thats right, sounds good",
		no:          "n, no, nope, not really, wrong, none",
		whatever:    "whatever, anything, any, idk, dunno, i dont know, dont know, not sure, no idea, dont care, i dont care, up to you, you decide, skip",
	}
}
