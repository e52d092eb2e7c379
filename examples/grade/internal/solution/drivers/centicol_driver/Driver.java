// Calls the solution's method. The Go file ../../driver.go gives the protocol.
// In a package of its own, the driver clashes with none of the solution's names.
package centicol_driver;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.TreeSet;

final class Driver {
    private static final int MARK = 0x1e;
    private static final int ERROR_LENGTH = 2000; // of a message, which is more than the grader shows
    private static final String FRAME_TYPE = "String[], with no null";
    private static final PrintStream STDERR = System.err;

    // The solution may hold the lock of System.err, but not of this. If it has closed
    // standard error, a PrintStream throws nothing.
    private static final PrintStream MARKS = new PrintStream(new FileOutputStream(FileDescriptor.err));

    // The arguments are the game, the full name of the solution's class, and the
    // names of the calls file and the answers file.
    public static void main(String[] args) {
        try (FileOutputStream answers = new FileOutputStream(args[3])) {
            try {
                startWatchdog("started");
                run(args[0].equals("Centipede"), classNamed(args[1]), args[2], answers);
            } catch (Missing e) {
                write(answers, line("missing", e.getMessage()));
            } catch (InvocationTargetException e) {
                tellOf(e.getCause(), args[1], answers);
            } catch (Throwable e) {
                tellOf(e, args[1], answers);
            }
        } catch (Throwable e) {
            e.printStackTrace(STDERR);
        }
        // The solution's threads would keep the process alive. Once every answer
        // is written, the exit status makes no difference.
        Runtime.getRuntime().halt(1);
    }

    // Tells the grader of the error that is ending the run, and then prints its trace.
    private static void tellOf(Throwable thrown, String solution, FileOutputStream answers) throws IOException {
        try {
            boolean fromStaticBlock = thrown instanceof ExceptionInInitializerError && thrown.getCause() != null;
            Throwable error = fromStaticBlock ? thrown.getCause() : thrown;
            write(answers, line("raised", linesOf(error, solution), textOf(error)));
        } finally {
            thrown.printStackTrace(STDERR);
        }
    }

    // Returns the file's lines in an error's trace. Java keeps its innermost 1,024 frames.
    private static String linesOf(Throwable error, String solution) {
        StringJoiner lines = new StringJoiner(" ");
        for (StackTraceElement frame : error.getStackTrace()) {
            if (frame.getLineNumber() > 0 && isInFile(frame, solution)) {
                lines.add(Integer.toString(frame.getLineNumber()));
            }
        }
        return lines.toString();
    }

    // Tells the file's frames from a helper's. The file's copy is the only source at the top
    // of the workspace, and a helper can have the same name only in another package.
    private static boolean isInFile(StackTraceElement frame, String solution) {
        String className = frame.getClassName();
        return isAuthors(className) && packageOf(className).equals(packageOf(solution))
            && frame.getFileName() != null && new File(frame.getFileName()).exists();
    }

    private static String packageOf(String className) {
        return className.substring(0, className.lastIndexOf('.') + 1);
    }

    private static String textOf(Throwable error) {
        String name = error.getClass().getName();
        try {
            String message = error.getMessage();
            return message == null ? name : name + ": " + message.substring(0, Math.min(message.length(), ERROR_LENGTH));
        } catch (Throwable e) {
            return name; // getMessage may be the author's code
        }
    }

    // Says what the solution lacks.
    private static final class Missing extends Exception {
        Missing(String what) {
            super("there is no " + what);
        }
    }

    // Writes the stack of the thread that made it, after a delay, and ends the process.
    private static final class Watchdog extends Thread {
        private final Thread caller = Thread.currentThread();
        private final long milliseconds = Long.parseLong(System.getenv("CENTICOL_WATCHDOG_MS"));

        @Override
        public void run() {
            try (FileOutputStream stack = new FileOutputStream("grader-stack")) {
                sleep(milliseconds);
                // In a newer JDK, caller.getStackTrace gives only the innermost 1,024 frames.
                StringBuilder frames = new StringBuilder();
                for (StackTraceElement frame : getAllStackTraces().get(caller)) {
                    frames.append("\tat ").append(frame).append('\n');
                }
                write(stack, frames.toString());
            } catch (InterruptedException | IOException e) {
                e.printStackTrace(STDERR);
            }
            Runtime.getRuntime().halt(1);
        }
    }

    private static void announce(FileOutputStream answers, String milestone) throws IOException {
        write(answers, line(milestone));
        startWatchdog(milestone);
    }

    private static void startWatchdog(String milestone) {
        if (milestone.equals(System.getenv("CENTICOL_WATCHDOG_FROM"))) {
            new Watchdog().start();
        }
    }

    private static void run(boolean centipede, Class<?> solution, String callsName, FileOutputStream answers)
            throws Exception {
        announce(answers, "defined");
        Method method = centipede
            ? find(solution, "simulate", String[].class, String[].class)
            : find(solution, "getWinningMove", int[].class, int.class);
        Constructor<?> constructor = constructorFor(solution, method);
        // LineCol has one object for all calls. Centipede has a new one for each.
        Object shared = centipede ? null : newObject(constructor);
        List<String> calls = Files.readAllLines(Paths.get(callsName));
        MARKS.write(MARK);
        announce(answers, "ready");
        for (String call : calls) {
            String[] fields = call.split(",");
            int number = Integer.parseInt(fields[0]);
            String[] items = Arrays.copyOfRange(fields, 1, fields.length);
            String answer = centipede
                ? frameLine((String[]) method.invoke(newObject(constructor), items, number))
                : line("value", method.invoke(shared, cellsOf(items), number).toString());
            MARKS.write(MARK);
            write(answers, answer);
        }
    }

    private static Class<?> classNamed(String name) throws Missing, ClassNotFoundException {
        if (!isAuthors(name)) {
            throw new Missing("class " + name + " at the top level");
        }
        return Class.forName(name);
    }

    // Reports whether a class was compiled from the file or a helper, into the workspace. One
    // that is only on the class path may be the teacher's own solution.
    private static boolean isAuthors(String className) {
        // The first + on strings would take the JVM many milliseconds to link.
        File compiled = new File(className.replace('.', '/').concat(".class"));
        return compiled.exists() && !className.startsWith(Driver.class.getName());
    }

    // Finds a method of the class or of a superclass, public or not.
    private static Method find(Class<?> solution, String name, Class<?> first, Class<?> result) throws Missing {
        Class<?>[] parameters = {first, int.class};
        List<Method> found = new ArrayList<>();
        for (Class<?> owner = solution; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (!method.getName().equals(name)) {
                    continue;
                }
                if (method.getReturnType() == result && Arrays.equals(method.getParameterTypes(), parameters)) {
                    method.setAccessible(true);
                    return method;
                }
                found.add(method);
            }
        }
        if (found.isEmpty()) {
            throw new Missing("method " + name);
        }
        // Only now are the others described, so that a right file never depends on it.
        TreeSet<String> signatures = new TreeSet<>();
        for (Method method : found) {
            signatures.add(quotedSignature(method));
        }
        throw new Missing("method " + name + " with the types wanted, only " + String.join(" and ", signatures));
    }

    private static String quotedSignature(Method method) {
        StringJoiner parameters = new StringJoiner(", ", "(", ")");
        for (Class<?> type : method.getParameterTypes()) {
            parameters.add(type.getSimpleName());
        }
        return '"' + method.getReturnType().getSimpleName() + ' ' + method.getName() + parameters + '"';
    }

    // Finds the constructor without arguments. A static method needs none, and gets null.
    private static Constructor<?> constructorFor(Class<?> solution, Method method) throws Missing {
        if (Modifier.isStatic(method.getModifiers())) {
            return null;
        }
        for (Constructor<?> constructor : solution.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == 0) {
                constructor.setAccessible(true);
                return constructor;
            }
        }
        throw new Missing("constructor without arguments, and the method is not static");
    }

    private static Object newObject(Constructor<?> constructor) throws Exception {
        return constructor == null ? null : constructor.newInstance();
    }

    private static int[] cellsOf(String[] items) {
        int[] cells = new int[items.length];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = Integer.parseInt(items[i]);
        }
        return cells;
    }

    private static String frameLine(String[] frame) {
        if (frame == null) {
            return line("other", "null", FRAME_TYPE);
        }
        int nullRow = Arrays.asList(frame).indexOf(null);
        if (nullRow >= 0) {
            return line("other", "an array with null in row " + nullRow, FRAME_TYPE);
        }
        return line("value", frame);
    }

    private static String line(String word, String... texts) {
        StringBuilder line = new StringBuilder(word);
        for (String text : texts) {
            line.append(' ');
            for (byte b : text.getBytes(StandardCharsets.UTF_8)) {
                line.append(Character.forDigit(b >> 4 & 0xf, 16));
                line.append(Character.forDigit(b & 0xf, 16));
            }
        }
        return line.append('\n').toString();
    }

    private static void write(FileOutputStream file, String text) throws IOException {
        file.write(text.getBytes(StandardCharsets.UTF_8));
    }
}
