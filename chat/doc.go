// Package chat is the conversation itself, apart from any screen, process or
// network: what counts as a message, who answers it, and what is remembered.
//
// A [Session] takes input through [Normalize], asks one [Responder] for the
// reply, and records the two together or not at all. [Fixed] is the Responder
// of the bare chat.
package chat
