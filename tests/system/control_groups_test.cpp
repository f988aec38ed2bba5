// A container's limits, read from made-up copies of the kernel's files.
#include "system/control_groups.h"

#include <gmock/gmock.h>
#include <unistd.h>

#include <fstream>
#include <string>

namespace life::platform {
namespace {

namespace fs = std::filesystem;

class Container : public testing::Test {
 protected:
  void TearDown() override { fs::remove_all(folder_); }

  void join(const std::string& lines) const { write("../membership", lines); }
  void write(const fs::path& file, const std::string& text) const {
    fs::create_directories((folder_ / "mount" / file).parent_path());
    std::ofstream(folder_ / "mount" / file) << text << '\n';
  }
  [[nodiscard]] ControlGroups groups() const { return {folder_ / "membership", folder_ / "mount"}; }

 private:
  fs::path folder_ = fs::path(testing::TempDir()) / ("life-groups-" + std::to_string(getpid()));
};

TEST_F(Container, HasNoLimitsUnlessTheyAreSet) {
  EXPECT_EQ(groups().memory_left(), std::nullopt);
  join("3:memory:/\n2:cpu:/\n0::/job");
  write("job/memory.max", "max");
  write("job/memory.high", "max");
  write("job/memory.current", "5000");
  write("job/cpu.max", "max 100000");
  write("memory/memory.limit_in_bytes", "9223372036854771712");
  write("cpu/cpu.cfs_quota_us", "-1");
  write("cpu/cpu.cfs_period_us", "100000");
  EXPECT_EQ(groups().memory_left(), std::nullopt);
  EXPECT_EQ(groups().cores(), std::nullopt);
}

TEST_F(Container, LeavesItsLimitLessWhatCannotBeReclaimed) {
  join("0::/");
  write("memory.max", "1000");
  write("memory.current", "900");
  EXPECT_EQ(groups().memory_left(), 100);
  // Shared memory is part of "file", but cannot be dropped.
  write("memory.stat", "anon 500\nfile 400\nshmem 150\ninactive_file 200\nactive_file 50");
  EXPECT_EQ(groups().memory_left(), 350);
  write("memory.high", "800");
  EXPECT_EQ(groups().memory_left(), 150);
  write("memory.high", "600");
  EXPECT_EQ(groups().memory_left(), 0);
}

TEST_F(Container, IsBoundByAFullerGroupAroundIt) {
  join("0::/pod/job");
  write("pod/memory.max", "4000");
  write("pod/memory.current", "3800");
  write("pod/cpu.max", "150000 100000");
  write("pod/job/memory.max", "1000");
  write("pod/job/memory.current", "100");
  write("pod/job/cpu.max", "400000 100000");
  write("pod/other/memory.max", "1");
  EXPECT_EQ(groups().memory_left(), 200);
  EXPECT_EQ(groups().cores(), 2);
}

TEST_F(Container, MayUseVersionOne) {
  join("5:cpuset:/other\n4:memory:/job\n0::/");
  write("memory/job/memory.limit_in_bytes", "1000");
  write("memory/job/memory.usage_in_bytes", "900");
  write("memory/job/memory.stat", "inactive_file 1\ntotal_inactive_file 200\ntotal_active_file 50");
  write("cpu/other/cpu.cfs_quota_us", "100000");
  write("cpu/other/cpu.cfs_period_us", "100000");
  EXPECT_EQ(groups().memory_left(), 350);
  EXPECT_EQ(groups().cores(), std::nullopt);
}

TEST_F(Container, MayShareAFolderBetweenControllers) {
  write("cpuacct,cpu/job/cpu.cfs_quota_us", "300000");
  write("cpuacct,cpu/job/cpu.cfs_period_us", "100000");
  join("4:cpuacct,cpu:/job");
  EXPECT_EQ(groups().cores(), 3);
  write("cpu/job/cpu.cfs_quota_us", "50000");
  write("cpu/job/cpu.cfs_period_us", "100000");
  join("4:cpu,cpuacct:/job");
  EXPECT_EQ(groups().cores(), 1);
}

TEST_F(Container, MayHaveColonsInItsPath) {
  join("0::/system.slice/pod.slice:cri-containerd:1f");
  write("system.slice/pod.slice:cri-containerd:1f/memory.max", "1000");
  EXPECT_EQ(groups().memory_left(), 1000);
}

}  // namespace
}  // namespace life::platform
