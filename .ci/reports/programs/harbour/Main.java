package harbour;

import dev.tactus.inspector.ClockedInspector;
import dev.tactus.inspector.Inspector;
import dev.tactus.phases.RenderStep;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.Queue;
import java.util.Scanner;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CountDownLatch;
import java.util.function.LongSupplier;

/** Runs both games under an inspector. It takes an order from each line of its input, and answers with what has run. */
final class Main {
    private static final int STALL_SECONDS = 5;

    private final Inspector inspector;
    private final YardDispatcher yard = new YardDispatcher(Yard.create());
    private final Queue<String> orders = new ConcurrentLinkedQueue<>();
    private final CountDownLatch bridge = new CountDownLatch(1);
    private volatile Harbour harbour;
    private HarbourDispatcher game;
    private boolean isIdle;

    private Main(int port) {
        inspector = ClockedInspector.start(port);
        inspector.setBudget(0.25);
        openHarbour();
        yard.setErrorHandler((system, subject, thrown) -> {});
        inspector.watch(yard);
    }

    public static void main(String[] args) {
        Thread.currentThread().setName("<img src=thread>");
        Main main = new Main(Integer.parseInt(args[0]));
        Thread reader = new Thread(main::readOrders);
        reader.setDaemon(true);
        reader.start();
        // More than the inspector keeps.
        for (int i = 0; i < 700; i++) {
            main.frame();
        }
        while (true) {
            main.frame();
            String order = main.orders.poll();
            if (order != null) {
                main.obey(order);
            }
            Harbour.sleep(50_000_000);
        }
    }

    private void openHarbour() {
        harbour = new Harbour();
        game = new HarbourDispatcher(harbour);
        game.bind(RenderStep.class, "<img src=callback>", 0, dt -> {});
        inspector.watch(game);
    }

    private void frame() {
        if (game != null && !isIdle) {
            game.frame(0.02);
        }
        yard.frame(0.02);
    }

    private void readOrders() {
        for (Scanner input = new Scanner(System.in); input.hasNextLine(); ) {
            orders.add(input.nextLine());
            // A frame that hangs takes no order, so any that follows "hang" lets it go on.
            if (harbour.isHung) {
                bridge.countDown();
            }
        }
        System.exit(0);
    }

    private static void stall() {
        ClockedInspector.pass(STALL_SECONDS);
    }

    /** The collector counts whole milliseconds. */
    private static void collectGarbage() {
        LongSupplier millis = () -> ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
        for (long before = millis.getAsLong(); millis.getAsLong() == before; ) {
            System.gc();
        }
    }

    private void obey(String order) {
        switch (order) {
            case "sail" -> harbour.ships.forEach(ship -> ship.voyageNanos = 20_000_000);
            case "spike" -> harbour.mishap = later -> {
                collectGarbage();
                stall();
            };
            case "save" -> harbour.mishap = later -> game.afterFrame(Main::stall);
            case "defer" -> harbour.mishap = later -> later.add(Main::stall);
            case "forecast" -> harbour.forecastSeconds = STALL_SECONDS;
            case "dawdle" -> {
                game.beginFrame(0.02);
                stall();
                game.run(RenderStep.class);
            }
            case "doze" -> stall();
            case "hang" -> harbour.mishap = later -> harbour.waitForTheBridge(bridge);
            case "storm" -> Yard.isStormy = true;
            case "close" -> {
                game.close();
                game = null;
            }
            case "idle" -> isIdle = !isIdle;
            case "reopen" -> openHarbour();
            case "dismiss" -> inspector.close();
            default -> {}
        }
        System.out.printf(
                "{\"opened\":%d,\"moored\":%d,\"painted\":%d,\"littered\":%d,\"dredged\":%d,\"dt\":%s}%n",
                harbour.opened, harbour.moored, harbour.painted, harbour.littered, harbour.dredged, harbour.lastDt);
    }
}
