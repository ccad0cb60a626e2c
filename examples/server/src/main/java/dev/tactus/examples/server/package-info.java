/**
 * A race for coins over UDP on loopback. {@code rules} is the simulation that both sides run, {@code net} the packets
 * and the socket, {@code host} the server and {@code client} its client.
 */
@NullMarked
package dev.tactus.examples.server;

import org.jspecify.annotations.NullMarked;
