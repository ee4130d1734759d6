// Package words holds the screen's own phrases, in English; some are fmt formats.
// A [Language] translates them and the table of keys, which is in package ui.
// The phrases of the transcript are not translated.
package words

// The frame.
const (
	Product      = "대화 daehwa"
	ContextUsed  = "%d%% context"
	TokensUsed   = "%d tokens"
	EmptyKorean  = "메시지를 입력하고 Enter를 누르세요."
	EmptyEnglish = "Type a message and press Enter."
	Replying     = "replying"
	QuestionOpen = "a question waits"
	MoreAbove    = "↑ more above"
	MoreBelow    = "↓ more below"
	NthOf        = "%d of %d"
	NoMatch      = "no match"
	DraftLines   = "%d lines"
	DraftTooBig  = "%d bytes, over the 1 MiB limit"
	DraftFiles   = "%d attached"
)

// What this program's own Backends report as their status.
const (
	Starting   = "starting %s"
	MakingRoom = "making room in the context"
	Surveying  = "looking at the project"
)

// The field's prompts and placeholders.
const (
	WritePrompt  = "> "
	FindPrompt   = "find> "
	AnswerPrompt = "answer> "
	ChoosePrompt = "choose> "

	TypeMessage     = "메시지를 입력하세요 · Type a message"
	TypeQuery       = "Search the conversation"
	TypeFilter      = "Type to narrow the list"
	TypeSecret      = "It stays hidden"
	TypeAnswer      = "Your answer"
	TypeNumber      = "A number"
	TypeNumberOrAny = "A number or text"
	TypeInstead     = "A number, or what to do instead"
	EnterTakes      = "; Enter takes %d"
)

// The status line.
const (
	NotPasted   = "Not pasted: %v"
	NotRecorded = "Not recorded: %s. Up brings the text back."
	NotAnswered = "Not answered: %v."
	NotSent     = "Not sent: %v."
	NotChanged  = "Not changed: %v."
	NotListed   = "Not every file is listed: %v."
	NotEdited   = "The draft is unchanged: %v"
	Cleared     = "Cleared. Ctrl+Z brings the draft back."
	NoReply     = "There is no reply to copy yet."
	CopiedReply = "Sent the last reply (%d bytes) to the terminal's clipboard."
	CopiedCode  = "Sent the code block (%d bytes) to the terminal's clipboard."
)

// Lists of choices.
const (
	Commands        = "Commands"
	Files           = "Files"
	FilesSoFar      = "Files so far"
	ListingFiles    = "listing the files…"
	Model           = "Model"
	Mode            = "Mode"
	AskToAttach     = "Attach %s?"
	SendTextOnly    = "Send the text only"
	AttachAndSend   = "Attach and send"
	Palette         = "Palette"
	NewConversation = "New conversation"
	NewDetail       = "Start again with an empty context"
	Retry           = "Retry the last reply"
	RetryDetail     = "The new one takes its place in the context"
	Saved           = "Saved conversations"
	SavedDetail     = "Leave this one, and go on with another"
	NoSaved         = "there is no other in this directory"
	CopyCode        = "Copy a code block"
	CopyDetail      = "From any reply, the latest first"
	NoCode          = "no reply has a code block"
	CodeSize        = "%s · lines: %d"
	NoLanguage      = "text"
	Current         = "current"
	AllowsAll       = "allows every tool"
	ConfirmAll      = "%s allows every tool without asking"
	StayIn          = "Stay in %s"
	SkipTo          = "Skip to %s"
	AllowAll        = "Allow every tool: %s"
)

// The transcript.
const (
	Waiting       = "waiting"
	Again         = "again"
	Unrecorded    = "not recorded"
	Failed        = "failed"
	Cancelled     = "cancelled"
	Refused       = "refused"
	Stopped       = "stopped"
	NoOutput      = "no output"
	Attached      = "attached %s"
	Exit          = "exit %d"
	EarlierOutput = "… earlier output"
	MoreLines     = "… %d more lines"
	InDiff        = "As in the diff: %s (Ctrl+O shows them)"
	MoreFiles     = "… %d more files"
	Plan          = "Plan"
	Thought       = "Thought"
	Default       = " (default)"
	RefusedToSay  = "Refused, with a message"
)
