package dev.precedent.hub;

import dev.precedent.callback.CallbackSettings;
import dev.precedent.callback.Duty;
import dev.precedent.common.Json;
import dev.precedent.jira.JiraSettings;
import dev.precedent.ledger.DataFolder;
import dev.precedent.ledger.DatabaseSettings;
import dev.precedent.ledger.Ledger;
import dev.precedent.lucene.LuceneIndex;
import dev.precedent.search.SearchIndex;
import dev.precedent.ticket.Desk;
import dev.precedent.ticket.Tickets;
import java.time.Clock;
import java.time.ZoneOffset;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.jdbc.autoconfigure.DataSourceAutoConfiguration;
import org.springframework.context.annotation.Bean;
import tools.jackson.databind.json.JsonMapper;

/** The parts that are not found by scanning. */
@SpringBootApplication(
        scanBasePackages = "dev.precedent",
        exclude = DataSourceAutoConfiguration.class,
        proxyBeanMethods = false)
class HubConfig {
    @Bean
    Clock clock() {
        return Clock.tickMillis(ZoneOffset.UTC);
    }

    @Bean
    JsonMapper jsonMapper() {
        return Json.REQUESTS;
    }

    @Bean
    Ledger ledger(DatabaseSettings database, DataFolder folder) {
        folder.refuseSecondLedger(database);
        return Ledger.open(database, folder.ledgerFile());
    }

    @Bean
    @ConditionalOnBooleanProperty(name = "hub.elasticsearch", havingValue = false)
    SearchIndex luceneIndex(DataFolder folder, Role role) {
        return new LuceneIndex(folder.index(), role == Role.GUEST);
    }

    @Bean
    Desk desk(JiraSettings jira, Tickets tickets) {
        return new Desk(jira.projects(), jira.engineering(), jira.staff(), tickets);
    }

    @Bean
    Duty duty(CallbackSettings settings, JiraSettings jira, Clock clock) {
        return new Duty(settings, jira.tasks().assignee(), clock);
    }
}
