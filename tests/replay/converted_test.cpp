#include <gmock/gmock.h>

#include "platform/system.hpp"
#include "replay/formats/bytes.hpp"
#include "replay/samples.hpp"
#include "support/boards.hpp"
#include "support/folders.hpp"

namespace minesweeper {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

Document convertedTo(FileFormat format, const Document& document) {
    return parseDocument(toBytes(document, format), format);
}

bool hasConvertedBit(std::string_view evf) { return (evf.at(1) & 0x08) != 0; }

TEST(Converted, AnEvfNamesTheProgramTheConverterAndTheEncoding) {
    const std::string evf = toBytes(parseDocument(sampleAvf(), FileFormat::Avf), FileFormat::Evf);
    EXPECT_TRUE(hasConvertedBit(evf));
    EXPECT_THAT(evf, HasSubstr("Arbiter\0Minesweeper "s));
    EXPECT_THAT(evf, HasSubstr("\0gb18030\0"s + sampleName));
}

TEST(Converted, NoOtherProgramsGameBecomesOursThroughAnyFormat) {
    for (const Sample& sample : allSamples()) {
        const Document original = parseDocument(sample.bytes, sample.format);
        const std::optional<SourceProgram> source = recordingIn(original).facts.source;
        ASSERT_TRUE(source) << sample.title;
        EXPECT_EQ(recordingIn(convertedTo(FileFormat::Evf, original)).facts.source, source) << sample.title;
        const Document twice = convertedTo(FileFormat::Evf, convertedTo(FileFormat::Rawvf, original));
        EXPECT_EQ(recordingIn(twice).facts.source, source) << sample.title;
    }
}

TEST(Converted, OurOwnGameStaysOurs) {
    Recording ours = recordingIn(parseDocument(sampleEvf(4), FileFormat::Evf));
    ours.facts.source.reset();
    EXPECT_FALSE(hasConvertedBit(toBytes(convertedTo(FileFormat::Rawvf, ours), FileFormat::Evf)));
}

TEST(Converted, ADateWithNoZoneGetsNoneInRawvf) {
    EXPECT_THAT(toBytes(parseDocument(sampleAvf(), FileFormat::Avf), FileFormat::Rawvf),
                HasSubstr("Timestamp: 2024-02-29T12:30:15.000\n"));
}

std::string setOf(const std::vector<std::string>& games) {
    ByteWriter out;
    out.u8(0).u16(3);
    for (const std::string& game : games) out.text("game").u32(std::ssize(game)).put(game).put("sum");
    return out.bytes();
}

TEST(EvfSet, GivesEachOfItsGames) {
    const TemporaryFolder folder;
    DocumentReader reader(toPath(folder.write("day.evfs", setOf({sampleEvf(4), sampleEvf(3)}))));
    EXPECT_EQ(reader.next(), parseDocument(sampleEvf(4), FileFormat::Evf));
    EXPECT_EQ(reader.next(), parseDocument(sampleEvf(3), FileFormat::Evf));
    EXPECT_EQ(reader.next(), std::nullopt);
}

TEST(EvfSet, NamesWhatIsBroken) {
    const auto refusalOfSet = [](const std::string& bytes) {
        return refusalOf([&] { return parseDocument(bytes, FileFormat::Evfs); });
    };
    const std::string whole = setOf({sampleEvf(4)});
    for (std::size_t length = 1; length < whole.size(); ++length)
        EXPECT_THAT(refusalOfSet(whole.substr(0, length)), HasSubstr("ends too soon")) << length;
    EXPECT_THAT(refusalOfSet('\1' + whole.substr(1)), HasSubstr("version 1 of EVFS"));
    EXPECT_THAT(refusalOfSet(setOf({sampleEvf(4), "\5"})), HasSubstr("game: byte 0: version 5 of EVF"));
}

}  // namespace
}  // namespace minesweeper
