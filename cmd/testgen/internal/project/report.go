package project

func (p *Project) writeReport(Job, Sheets, []script) error { return nil }
