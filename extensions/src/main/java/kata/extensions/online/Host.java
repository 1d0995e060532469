package kata.extensions.online;

import java.io.Closeable;
import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.ServerSocket;
import java.net.SocketException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import org.apache.commons.io.IOUtils;

/** Listens until a guest with the right code arrives, and no longer. The host plays Black. */
public final class Host implements Closeable {
    /** Callers are let in no faster than this, which bounds both guesses at the code and waiting threads. */
    private static final Duration BETWEEN_CALLERS = Duration.ofMillis(50);

    private final ServerSocket server;
    private final String code = Invitation.newCode();
    private final AtomicBoolean waiting = new AtomicBoolean(true);

    /** Takes a free port on this address, which may be the wildcard. */
    public Host(InetAddress address) throws IOException {
        server = new ServerSocket(0, 0, address);
    }

    /** One for each address at which a guest might reach this machine. */
    public List<Invitation> invitations() throws SocketException {
        InetAddress bound = server.getInetAddress();
        List<InetAddress> addresses = bound.isAnyLocalAddress() ? networkAddresses() : List.of(bound);
        return addresses.stream()
                .map(address -> new Invitation(address.getHostAddress(), server.getLocalPort(), code))
                .toList();
    }

    /** Returns at once. The callbacks come on another thread. */
    public void awaitGuest(int size, Consumer<Connection> onGuest, Consumer<String> onFailure) {
        Background.run("host", () -> {
            try {
                while (waiting.get()) {
                    var wire = new Wire(server.accept());
                    // Each caller has a thread, so a silent one does not keep the real guest out.
                    Background.run("caller", () -> admit(wire, size).ifPresentOrElse(onGuest, wire::close));
                    Thread.sleep(BETWEEN_CALLERS.toMillis());
                }
            } catch (IOException | InterruptedException failure) {
                if (stopWaiting()) {
                    onFailure.accept("Waiting for a guest failed: " + failure.getMessage());
                }
            }
        });
    }

    @Override
    public void close() {
        stopWaiting();
    }

    private boolean stopWaiting() {
        boolean wasWaiting = waiting.getAndSet(false);
        IOUtils.closeQuietly(server);
        return wasWaiting;
    }

    private Optional<Connection> admit(Wire wire, int size) {
        try {
            Matcher hello = Protocol.HELLO.matcher(wire.read(Protocol.PATIENCE));
            if (!hello.matches() || !hello.group(1).equals(Protocol.VERSION)) {
                wire.write(Protocol.WRONG_VERSION);
            } else if (!hello.group(2).equals(code)) {
                wire.write(Protocol.WRONG_CODE);
            } else if (stopWaiting()) {
                return Optional.of(Connection.asHost(wire, size));
            }
            return Optional.empty();
        } catch (IOException stray) {
            return Optional.empty();
        }
    }

    /** Loopback serves only two windows on one machine, so it is offered only when there is nothing else. */
    static List<InetAddress> networkAddresses() throws SocketException {
        List<InetAddress> addresses = new ArrayList<>();
        for (NetworkInterface adapter : Collections.list(NetworkInterface.getNetworkInterfaces())) {
            if (adapter.isUp() && !adapter.isLoopback()) {
                adapter.inetAddresses().filter(Inet4Address.class::isInstance).forEach(addresses::add);
            }
        }
        return addresses.isEmpty() ? List.of(InetAddress.getLoopbackAddress()) : addresses;
    }
}
