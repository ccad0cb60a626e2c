package dev.tactus.examples.server.client;

import dev.tactus.States;

/** How the client stands with the server. */
@States({Status.Joining.class, Status.Playing.class, Status.Refused.class})
public interface Status {
    interface Joining extends Status {}

    interface Playing extends Status {}

    interface Refused extends Status {}
}
