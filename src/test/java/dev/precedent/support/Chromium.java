package dev.precedent.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.awaitility.Awaitility;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The system's Chromium, headless, with a sound file for its microphone. */
public final class Chromium implements AutoCloseable {
    public final ChromeDriver driver;

    public Chromium(Path microphone) {
        ChromeOptions options = new ChromeOptions()
                .setBinary(System.getProperty("chromium", "/usr/bin/chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--disable-dev-shm-usage",
                        "--no-proxy-server",
                        "--use-fake-ui-for-media-stream",
                        "--use-fake-device-for-media-stream",
                        "--use-file-for-fake-audio-capture=" + microphone);
        if (System.getProperty("user.name").equals("root")) {
            // Chromium does not start as root otherwise.
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "SEVERE"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(Path.of(System.getProperty("chromedriver", "/usr/bin/chromedriver"))
                                .toFile())
                        .build(),
                options);
        width(1280);
    }

    public void width(int pixels) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", pixels, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    }

    public WebElement find(String css) {
        return await(() -> driver.findElement(By.cssSelector(css)));
    }

    /** The first link, button or label with these words. */
    public void press(String words) {
        await(() -> {
            WebElement found = driver.findElement(
                    By.xpath("//*[self::a or self::button or self::label or self::summary][normalize-space() = '"
                            + words + "']"));
            found.click();
            return found;
        });
    }

    public void type(String field, String text) {
        find("main [name=" + field + "]:not([type=hidden])").sendKeys(text);
    }

    public void see(String css, String... words) {
        await(() ->
                assertThat(driver.findElement(By.cssSelector(css)).getText()).contains(words));
    }

    /** Script errors and breaches of the content security policy, since the last call. */
    public List<String> errors() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    private static <T> T await(Supplier<T> attempt) {
        AtomicReference<T> result = new AtomicReference<>();
        Awaitility.await()
                .atMost(Duration.ofSeconds(30))
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .ignoreExceptionsInstanceOf(WebDriverException.class)
                .untilAsserted(() -> result.set(attempt.get()));
        return result.get();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
