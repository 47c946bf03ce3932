/* Delivery with bounded retries. No recipient is ever sent the message twice. */
#pragma once

#include "base/messages.h"
#include "mail/message.h"
#include "mail/smtp_server.h"

/* A refused recipient does not stop the others, but it is a failure. The error has the server's
 * replies, and says who did get the message. */
bool smtp_send(const SmtpServer *server, const Message *message, Messages *messages,
               GError **error);
