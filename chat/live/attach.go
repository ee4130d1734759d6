package live

import (
	"fmt"
	"slices"

	"daehwa/chat"
)

// Attach has files go with the first message, and again with the next for as
// long as none is recorded. It fails as [Conversation.SubmitWith] does.
func (c *Conversation) Attach(files []chat.Attachment) error {
	if err := c.checkAttachments(submission{attachments: files}); err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.pendingFiles = slices.Clone(files)
	return nil
}

// PendingFiles returns the names of the files from [Conversation.Attach] that no
// recorded message has taken yet.
func (c *Conversation) PendingFiles() (names []string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, file := range c.pendingFiles {
		names = append(names, file.Name)
	}
	return names
}

func (c *Conversation) checkAttachments(s submission) error {
	for _, a := range s.attachments {
		if c.backend.Accepts == nil {
			return fmt.Errorf("cannot attach %s: this conversation takes no files", a.Name)
		}
		if err := c.backend.Accepts(a); err != nil {
			return fmt.Errorf("cannot attach %s: %w", a.Name, err)
		}
	}
	if size := s.size() - len(s.text); size > chat.MaxAttachmentBytes {
		return fmt.Errorf("the attachments are %d bytes and the limit is %d MiB: send fewer at once", size, chat.MaxAttachmentBytes>>20)
	}
	return nil
}

// with returns s with files before its own attachments, leaving out any that it has.
func (s submission) with(files []chat.Attachment) submission {
	lacking := slices.DeleteFunc(slices.Clone(files), func(file chat.Attachment) bool {
		return slices.ContainsFunc(s.attachments, func(own chat.Attachment) bool { return own.Name == file.Name })
	})
	s.attachments = append(lacking, s.attachments...)
	return s
}
