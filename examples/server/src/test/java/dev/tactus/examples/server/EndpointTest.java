package dev.tactus.examples.server;

import static com.google.common.truth.Truth.assertThat;

import dev.tactus.examples.server.net.Endpoint;
import dev.tactus.examples.server.net.Packet;
import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.Test;

class EndpointTest {
    @Test
    void nothingIsDeliveredOnceItHasStoppedListening() throws IOException, InterruptedException {
        BlockingQueue<Thread> deliveries = new LinkedBlockingQueue<>();
        try (Endpoint endpoint = new Endpoint()) {
            endpoint.listen(datagram -> deliveries.add(Thread.currentThread()));
            endpoint.send(endpoint.address(), new Packet.Goodbye());
            Thread reader = deliveries.take();

            endpoint.stopListening();
            endpoint.send(endpoint.address(), new Packet.Goodbye());
            reader.join();

            assertThat(deliveries).isEmpty();
        }
    }
}
