package dev.tactus.examples.server;

import static com.google.common.truth.Truth.assertWithMessage;

import dev.tactus.examples.server.net.Datagram;
import dev.tactus.examples.server.net.Endpoint;
import dev.tactus.examples.server.net.Link;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Real sockets with real reading threads, which a test can wait on until all that was sent has been handed over. */
final class Loopback implements AutoCloseable {
    private final List<Endpoint> endpoints = new ArrayList<>();
    private final AtomicInteger sent = new AtomicInteger();
    private final Semaphore arrived = new Semaphore(0);

    final class Port implements Link {
        private final Endpoint endpoint;

        Port() {
            try {
                endpoint = new Endpoint();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            endpoints.add(endpoint);
        }

        SocketAddress address() {
            return endpoint.address();
        }

        void listen(Consumer<Datagram> receiver) {
            endpoint.listen(datagram -> {
                receiver.accept(datagram);
                arrived.release();
            });
        }

        @Override
        public void send(SocketAddress to, ByteBuffer bytes) {
            sent.incrementAndGet();
            endpoint.send(to, bytes);
        }
    }

    Port open() {
        return new Port();
    }

    void awaitDelivery() {
        try {
            assertWithMessage("every datagram arrives")
                    .that(arrived.tryAcquire(sent.getAndSet(0), 1, TimeUnit.MINUTES))
                    .isTrue();
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public void close() {
        endpoints.forEach(Endpoint::close);
    }
}
