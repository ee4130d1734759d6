// Package ui shows a live.Conversation on a tview Application: a TextView for
// the transcript above an InputField for the draft.
//
//	terminal ──▶ term.Screen ──▶ app.capture ──▶ bindings, or the field
//	watch    ──▶ (same queue)         │
//	                                  ▼
//	                     view.Draw, once the queue is empty
//
// tview's event loop owns every widget and all drawing. The other goroutines,
// watch and a scan of the files, touch neither: they post events, which is safe
// at any time.
package ui
