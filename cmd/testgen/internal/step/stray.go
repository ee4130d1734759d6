package step

// strandedNoun returns a word beside the phrase that could be a verb, but stands as
// part of the name. To drop it would take a request for a status, or the reverse.
func (f *frame) strandedNoun(before, behind tokens) (token, bool) {
	if t := before.at(len(before) - 1); t.marked(noun) && (t.isKorean() || !t.is(glue) && before[:len(before)-1].has(set|state) || before.at(len(before)-2).marked(article)) {
		return t, true
	}
	t, next := behind.at(0), behind.at(1)
	if t.isKorean() {
		return t, t.marked(noun) && (next.is(subject|object|state) || next.marked(topic) || next.is(steady) && next.startsWord)
	}
	return t, t.marked(noun) && !t.is(glue) && (f.leads || next.is(copula|must|become|stay))
}

// meaningfulGlue returns a word that is glue elsewhere, and here names something
// other than the signal: "차속 주기", "… and set the level to 3".
func (f *frame) meaningfulGlue(words tokens, values int, inherits bool) (token, bool) {
	for i, t := range words {
		next := words.at(i + 1)
		isSubject := next.is(subject|object) || next.marked(topic) || words.at(i-1).marked(article) && next.is(to|copula)
		switch {
		case t.marked(rhythm) && f.roles&blink == 0,
			t.marked(extent) && values < 2 && f.roles&compare == 0,
			t.marked(manner) && (!next.is(to|ending|number) || next.is(object)),
			t.marked(thing) && inherits && isSubject && !words.at(i-1).is(number):
			return t, true
		}
	}
	return token{}, false
}
