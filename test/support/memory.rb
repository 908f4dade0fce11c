# frozen_string_literal: true

# This process's memory, on Linux.
module Memory
  module_function

  def bytes(kind) = File.read("/proc/self/status")[/#{kind}:\s*(\d+)/, 1].to_i * 1024

  # How far the block raises resident memory.
  def growth(kind = "VmRSS")
    before = bytes("VmRSS")
    yield
    bytes(kind) - before
  end

  # How far the block raises it at the most.
  def peak(&)
    File.write("/proc/self/clear_refs", "5")
    growth("VmHWM", &)
  end

  # As `ulimit -v`, with this much room left.
  def cap(megabytes) = Process.setrlimit(:AS, bytes("VmSize") + (megabytes << 20))

  # The class of what each job returns or raises.
  def outcomes(*jobs)
    jobs.map do |job|
      GC.start
      job.call.class
    rescue NoMemoryError, Amidakuji::Error => e
      e.class
    end
  end
end
