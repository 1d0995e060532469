package kata.extensions.online;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.ProtocolException;
import java.net.Socket;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import org.apache.commons.io.IOUtils;

/** One attempt to join a host. The guest plays White. */
public final class Guest {
    private final Socket socket = new Socket();

    /** Returns at once. One of the callbacks follows, on another thread. */
    public void join(Invitation invitation, Consumer<Connection> onJoined, Consumer<String> onFailure) {
        Background.run("guest", () -> {
            try {
                socket.connect(new InetSocketAddress(invitation.address(), invitation.port()), (int)
                        Protocol.PATIENCE.toMillis());
                onJoined.accept(greet(new Wire(socket), invitation.code()));
            } catch (IOException failure) {
                String message = socket.isConnected()
                        ? Wire.explain(failure)
                        : "Nobody is hosting at " + invitation.address() + ":" + invitation.port()
                                + ".\nCheck the address, and that the host's firewall lets Java in.";
                cancel();
                onFailure.accept(message);
            }
        });
    }

    public void cancel() {
        IOUtils.closeQuietly(socket);
    }

    private static Connection greet(Wire wire, String code) throws IOException {
        wire.write(Protocol.hello(code));
        String reply = wire.read(Protocol.PATIENCE);
        Matcher welcome = Protocol.WELCOME.matcher(reply);
        if (welcome.matches()) {
            return Connection.asGuest(wire, Integer.parseInt(welcome.group(1)));
        }
        throw switch (reply) {
            case Protocol.WRONG_CODE -> new ProtocolException("The host does not know that code. Ask for it again.");
            case Protocol.WRONG_VERSION -> new ProtocolException("The host has another version of the game.");
            default -> Protocol.garbage();
        };
    }
}
