package askfirst

import "daehwa/chat/askfirst/internal/detect"

// phrases are Ask-First's texts in one language.
type phrases struct {
	// The brief.
	goal, target, direction, answer, acceptance, nonGoal, firstSlice string
	briefTitle, assumptionsTitle, noAssumptions                      string
	sameAs, passes, passesIn, nothingElse, smallestStep              string

	// The rules' questions, their options and their evidence.
	askGoal, askTarget, askStart, askLook, askAcceptance        string
	aims                                                        map[detect.Aim]string
	looks, criteria                                             []string
	usualAim, earlierDecision, recentCommit, readme             string
	namesMatch, pages, documents, largest, uncommitted, partial string
	styles, noStyles, checksFound, noChecks                     string

	// The interview.
	evidence, allDefaults, asTyped     string
	timedOut, notAnAnswer, explanation string
	yes, no, whatever, puzzled         string // answers, as lists
	padding, numbering                 string // words that add nothing to an answer, or to an option's number

	// Notes.
	recorded, reused, unsaved                               string
	drafted, pruned, nothingToAsk, fellBack, draftCancelled string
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
