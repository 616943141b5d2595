#include "app/editing/changes.h"
#include "app/editing/draft_keeper.h"
#include "app/storage/erasures.h"
#include "tests/support/files.h"
#include "tests/support/rig.h"

using namespace sk;
using namespace sk::test;

class StorageTest : public QObject
{
    Q_OBJECT

private slots:
    void theRecordIsOnDiskBeforeTheWriteIsSent()
    {
        Rig rig;
        const RevisionId revision = rig.put(someKey, R"({"a":1.0})", "[5]", R"({"v":2})");
        Session& other = rig.connect();
        QByteArray seen;
        rig.meddle = [&](const sandbox::HttpRequest& request) {
            if (request.method == "PATCH")
                seen = other.journal().find(RecordId(1)).value().toJson();
            return sandbox::Server::Interference();
        };
        Change change = changes::edit(someKey, {{PathEdit::Kind::Set, path("/b"), value("2")}});
        change.note = "ticket 7";
        CHECK_OK(rig.run(rig.connect().writer().write(change)));
        const json::Value record = value(seen);
        QCOMPARE(record["outcome"].toString() + '|' + record["note"].toString() + '|' +
                     record["edit"].toString(),
                 "pending|ticket 7|--set '/b=2'");
        QCOMPARE(record["before"]["revision"].toString(), revision.text);
        QCOMPARE(Content::fromJson(record["before"]).toText(),
                 R"({"value":{"a":1.0},"users":[5],"attributes":{"v":2}})");
        QCOMPARE(json::compact(record["after"]["value"]), R"({"a":1.0,"b":2})");
        QCOMPARE(other.journal().list({.text = "TICKET"})->size(), 1);
        QCOMPARE(other.journal().list({.text = "%"})->size(), 0);
        QCOMPARE(rig.connect([](NetworkConfig& config) { config.universe = UniverseId(78); })
                     .journal()
                     .list({})
                     ->size(),
                 0);
    }

    void aFullDiskMeansNoWrite()
    {
        Rig rig;
        rig.put(someKey, "1");
        rig.session().journal().database().run("PRAGMA max_page_count = 1");
        const auto written = rig.run(
            rig.writer().write(changes::setValue(someKey, value('"' + QByteArray(100'000, 'x') + '"'), false)));
        CHECK_FAILS(written, Fault::File, "disk is full");
        QCOMPARE(rig.changingRequests(), 0);
    }

    void onlyTheOwnerCanRead()
    {
        Rig rig;
        CHECK_OK(rig.run(rig.writer().write(changes::create(someKey, {value("1")}))));
        const QFileInfoList files = QDir(rig.dataDir()).entryInfoList(QDir::Files);
        QCOMPARE(files.size(), 6);
        for (const QFileInfo& file : files)
            QVERIFY2(!(file.permissions() & (QFile::ReadGroup | QFile::ReadOther)),
                     qPrintable(file.fileName()));
    }

    void whatTheFirstReleaseStoredOpensWhole()
    {
        const QTemporaryDir folder;
        for (const QString name : {"/journal.sqlite", "/settings.sqlite"})
            QVERIFY(QFile::copy(SOURCE_DIR "/tests/fixtures/0.1.0" + name, folder.path() + name));
        ManualClock clock(*fromRfc3339("2027-01-03T00:00:00Z"));
        const Realm realm{"sandbox", UniverseId(4200000001)};
        Journal journal(folder.path(), realm, clock);
        QCOMPARE(journal.list({})->size(), 3);
        const Record edit = journal.find(RecordId(1)).value();
        QCOMPARE(edit.note, "ticket 1");
        QCOMPARE(edit.address(), (Address{"Config", defaultScope, "Event"}));
        QCOMPARE(json::compact(edit.before.content.value),
                 R"({"Name":"Winter tide","Active":true,"CoinBoost":1.5})");
        QCOMPARE(json::compact(edit.after.content.value["Active"]), "false");
        QCOMPARE(journal.find(RecordId(2))->undoneBy, RecordId(3));
        QCOMPARE(journal.begin(edit).value(), RecordId(4));
        QCOMPARE(Settings(folder.path()).rules(realm, "Config")->toJson(),
                 R"({"alwaysKeep":["/Name"],"lockTimeout":900})");
    }

    void whatTheSecondReleaseStoredOpensWhole()
    {
        const QTemporaryDir folder;
        for (const QString name : {"/journal.sqlite", "/settings.sqlite"})
            QVERIFY(QFile::copy(SOURCE_DIR "/tests/fixtures/0.2.0" + name, folder.path() + name));
        ManualClock clock(*fromRfc3339("2027-01-03T00:00:00Z"));
        const Realm realm{"sandbox", UniverseId(4200000001)};
        Journal journal(folder.path(), realm, clock);
        JobStore jobs(journal);
        const JobState paused = jobs.find(JobId(4)).value();
        QCOMPARE(JobSpec::fromJson(paused.spec).describe(), "Edit Wallets: --add '/currency=10'");
        QCOMPARE(paused.stage, Stage::Working);
        QCOMPARE(jobs.items(paused.id, Verdict::Done, {}, 9).value(0).address.key, "1002");
        QCOMPARE(jobs.items(paused.id, Verdict::Todo, {}, 9).size(), 2);
        QCOMPARE(json::compact(journal.find(RecordId(5))->after.content.value["currency"]), "15");
        QCOMPARE(std::ranges::count(*Erasures(journal).places(), "PlayerData",
                                    [](const auto& place) { return place.address.store; }),
                 1);
        Settings settings(folder.path());
        QVERIFY(savedTemplates(settings, realm)
                    .contains(Template{{"PlayerData", defaultScope, "Player_{UserId}"}}));
    }

    void whatTheThirdReleaseStoredOpensWholeAndKeepsItsMeaning()
    {
        Rig rig;
        QVERIFY(
            QFile::copy(SOURCE_DIR "/tests/fixtures/0.2.1/journal.sqlite", rig.dataDir() + "/journal.sqlite"));
        Session& session = rig.session();
        sql::Database& journal = session.journal().database();
        for (const char* move :
             {"UPDATE changes SET realm = ?", "UPDATE jobs SET realm = ?", "UPDATE erased SET realm = ?"})
            journal.run(move, session.journal().realmId());
        // As if it had just been stored, so that nothing expires.
        for (const char* renew : {"UPDATE jobs SET time = ?1, ran_at = ?1", "UPDATE changes SET time = ?"})
            journal.run(renew, rig.clock.now());
        QCOMPARE(session.journal().list({})->size(), 8);
        QCOMPARE(session.jobs().list()->size(), 3);

        // A grant that it left incomplete is not paid again.
        for (const QString name : {"a", "b"})
            rig.put(key(name, "Wallets"), R"({"c":1,"*":1,"d":1})");
        const JobSpec grant{.kind = JobKind::Edit,
                            .stores = {"Wallets"},
                            .edits = {{PathEdit::Kind::Add, path("/c"), value("100")}},
                            .note = "week 1"};
        QCOMPARE(rig.runJob(grant)->describeCounts(), "Done 1 · Already done 1");
        // Its * was a name.
        QCOMPARE(rig.run(session.jobs().run(JobId(7)))->describeCounts(), "Done 2");
        QCOMPARE(rig.stored(key("b", "Wallets")), R"({"c":101,"*":6,"d":1})");
        QCOMPARE(session.journal().find(RecordId(8))->additions.first().path.toString(), "/~2");
        // Its copy of an erased player can now be undone.
        QVERIFY(session.journal().find(RecordId(9))->canBeUndone() &&
                !session.journal().find(RecordId(3))->canBeUndone());

        const QTemporaryDir folder;
        QVERIFY(QFile::copy(SOURCE_DIR "/tests/fixtures/0.2.1/settings.sqlite",
                            folder.filePath("settings.sqlite")));
        QCOMPARE(Settings(folder.path()).rules({"sandbox", Rig::universe}, "Wallets")->toJson(),
                 R"({"alwaysKeep":["/d"]})");
        QCOMPARE(rig.runJob({.kind = JobKind::Import, .file = SOURCE_DIR "/tests/fixtures/0.2.1/export.sqlite"},
                            {}, Jobs::Start::WithPlan)
                     ->state.counts.total(),
                 3);
    }

    void aWrongClockEmptiesNothing()
    {
        Rig rig;
        WrongClock clock(rig.clock);
        for (const int years : {-1, 0, 1, 0}) {
            clock.error = std::chrono::years(years);
            Session& session = rig.connect({}, &clock);
            CHECK_OK(rig.run(
                session.writer().write(changes::setValue(someKey, value(QByteArray::number(years)), true))));
            rig.disconnectAll();
        }
        QCOMPARE(rig.session().journal().list({})->size(), 4);
    }

    void theJournalIsSearchedInAnyLetterCase()
    {
        Rig rig;
        Change change = changes::create(someKey, {value("1")});
        change.note = "Échange refusé";
        CHECK_OK(rig.run(rig.writer().write(change)));
        QCOMPARE(rig.session().journal().list({.text = "échange REFUSÉ"})->size(), 1);
    }

    void recordsLastNinetyDays()
    {
        Rig rig;
        CHECK_OK(rig.run(rig.writer().write(changes::create(someKey, {value("1")}))));
        for (const auto& [days, kept] : {std::pair(89, 1), std::pair(2, 0)}) {
            rig.disconnectAll();
            rig.runFor(std::chrono::days(days));
            CHECK_OK(rig.run(rig.session().client().current(someKey, Priority::User)));
            QCOMPARE(rig.session().journal().list({})->size(), kept);
        }
    }

    void aNewerOrDamagedFileIsRefusedUntouched()
    {
        const QTemporaryDir folder;
        const QString name = folder.filePath("settings.sqlite");
        sql::Database(name, {{"CREATE TABLE past (x)", "CREATE TABLE future (x)"}})
            .run("INSERT INTO future VALUES (1)");
        const QByteArray newer = bytesOf(name);
        CHECK_FAILS(Settings::open(folder.path()), Fault::File, "newer Storekeeper");
        QCOMPARE(bytesOf(name), newer);

        CHECK_OK(writeFile(name, QByteArray(5000, 'x')));
        CHECK_FAILS(Settings::open(folder.path()), Fault::File, "not a database");
        QCOMPARE(bytesOf(name), QByteArray(5000, 'x'));
    }

    void aDraftBelongsToItsWindowUntilThatIsGone()
    {
        Rig rig;
        {
            Document document;
            const DraftKeeper keeper(document, rig.session().drafts(), rig.clock);
            document.open({someKey, {value("[1]")}, {"r1"}});
            document.replaceText("[1, not yet valid");
            rig.runFor(1s);
            QVERIFY(rig.connect().drafts().adopt()->isEmpty());
        }
        rig.disconnectAll();
        const QList<Draft> drafts = rig.session().drafts().adopt().value();
        QCOMPARE(drafts.size(), 1);
        QCOMPARE(drafts.first().text, "[1, not yet valid");
        QVERIFY(drafts.first().base.address == someKey && drafts.first().base.revision.text == "r1");
    }
};

QTEST_GUILESS_MAIN(StorageTest)
#include "app/editing/history.h"
#include "app/json/print.h"
#include "storage_test.moc"
