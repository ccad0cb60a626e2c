/** The packets, their bytes, and the socket that carries them. Nothing here touches a dispatcher. */
@NullMarked
package dev.tactus.examples.server.net;

import org.jspecify.annotations.NullMarked;
