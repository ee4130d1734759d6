package askfirst

import "daehwa/chat/askfirst/internal/detect"

// phrases are all that is said in one language.
type phrases struct {
	goal, target, direction, acceptance, nonGoal, firstSlice string
	briefTitle, assumptionsTitle, noAssumptions              string

	askGoal, askTarget, askDirection, askAcceptance string // each takes the hypothesis
	allDefaults, asTyped                            string

	evidence, usualAim, earlierDecision, recentCommit, readme string
	severalPaths, uncommitted, partial                        string
	noDirection, testsFound, noTests                          string

	aims                                         map[detect.Aim]aimPhrases // with one for no aim
	areas                                        map[detect.Area]string
	directions                                   [2]string
	sameAs, changedFiles, testsPass, nothingElse string

	recorded, reused, unsaved, timedOut, notAnAnswer string
	yes, no, whatever                                string // answers, as lists
}

type aimPhrases struct {
	goal       string
	criteria   [2]string
	firstSlice string
}

func phrasesIn(language detect.Language) phrases {
	switch language {
	case detect.Korean:
		return korean()
	case detect.Chinese:
		return chinese()
	}
	return english()
}
