package kata.extensions.online;

/** Everything that waits for the network does so on a thread of its own, which never keeps the program alive. */
final class Background {
    private Background() {}

    static void run(String name, Runnable task) {
        var thread = new Thread(task, name);
        thread.setDaemon(true);
        thread.start();
    }
}
