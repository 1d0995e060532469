package kata.extensions.online;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.net.ProtocolException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;

/** Short lines of ASCII over a socket. Neither a long line nor a slow one can hold the reader up. */
final class Wire implements Closeable {
    static final int MAX_LINE = 80;

    private final Socket socket;

    Wire(Socket socket) {
        this.socket = socket;
    }

    String read(Duration patience) throws IOException {
        long deadline = System.nanoTime() + patience.toNanos();
        var line = new StringBuilder();
        for (int next = readByte(deadline); next != '\n'; next = readByte(deadline)) {
            if (line.length() == MAX_LINE) {
                throw new ProtocolException("The other side sent a line of more than " + MAX_LINE + " characters.");
            }
            line.append((char) next);
        }
        return line.toString().strip();
    }

    void write(String line) throws IOException {
        socket.getOutputStream().write((line + "\n").getBytes(StandardCharsets.US_ASCII));
    }

    /** Says that no more will come. Unlike closing, this cannot discard what is still on its way. */
    void finishWriting() throws IOException {
        socket.shutdownOutput();
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(socket);
    }

    /** What went wrong on a wire, in words for the player. */
    static String explain(IOException failure) {
        if (failure instanceof ProtocolException) {
            return String.valueOf(failure.getMessage());
        }
        return failure instanceof SocketTimeoutException
                ? "The other side has stopped answering."
                : "The other side has left, or the connection was lost.";
    }

    private int readByte(long deadline) throws IOException {
        socket.setSoTimeout((int) Math.max(1, TimeUnit.NANOSECONDS.toMillis(deadline - System.nanoTime())));
        int next = socket.getInputStream().read();
        if (next < 0) {
            throw new EOFException();
        }
        return next;
    }
}
